// Picks the best of the translations in locales/, and gives components their text.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import { ReactLocalization, useLocalization } from "@fluent/react";
import { pseudo, PSEUDO_LOCALE } from "./pseudo";

const DEFAULT_LOCALE = "en-GB";

/** Each language is a folder of files. */
const files = Object.entries(
  import.meta.glob<string>("./locales/*/*.ftl", { query: "?raw", import: "default", eager: true }),
).map(([path, source]) => ({ locale: path.split("/")[2] ?? DEFAULT_LOCALE, source }));

export const LOCALES = [...new Set(files.map(({ locale }) => locale))];

/** A language is listed in its own words, so that whoever reads it can find it. */
export function ownName(tag: string): string {
  return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
}

export interface Language {
  locale: string;
  l10n: ReactLocalization;
}

export function chooseLanguage(preferred: readonly string[], reportError?: (error: Error) => void): Language {
  const isPseudo = preferred[0] === PSEUDO_LOCALE;
  const locales = negotiateLanguages(isPseudo ? [] : preferred, LOCALES, { defaultLocale: DEFAULT_LOCALE });
  const bundles = locales.map((locale) => {
    const bundle = new FluentBundle(locale, isPseudo ? { transform: pseudo } : {});
    for (const file of files) {
      if (file.locale === locale) bundle.addResource(new FluentResource(file.source));
    }
    return bundle;
  });
  return {
    locale: locales[0] ?? DEFAULT_LOCALE,
    // With no markup parser, nothing in a message or a player's name becomes an element.
    l10n: new ReactLocalization(bundles, null, reportError),
  };
}

export type Translate = (id: string, values?: Record<string, FluentVariable>) => string;

export function useText(): Translate {
  const { l10n } = useLocalization();
  return (id, values) => l10n.getString(id, values);
}
