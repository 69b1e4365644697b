// The few messages that the page needs before the rest of it has arrived, or if it never does.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { negotiateLanguages } from "@fluent/langneg";
import type { Translate } from "../i18n/localization";

const sources = new Map(
  Object.entries(
    import.meta.glob<string>("../i18n/locales/*/browser.ftl", { query: "?raw", import: "default", eager: true }),
  ).map(([path, source]) => [path.split("/").at(-2) ?? "", source]),
);

const bundles = negotiateLanguages(navigator.languages, [...sources.keys()], { defaultLocale: "en-GB" }).map(
  (locale) => {
    const bundle = new FluentBundle(locale);
    bundle.addResource(new FluentResource(sources.get(locale) ?? ""));
    return bundle;
  },
);

export const t: Translate = (id, values) => {
  const bundle = bundles.find((candidate) => candidate.hasMessage(id));
  const pattern = bundle?.getMessage(id)?.value;
  return bundle && pattern ? bundle.formatPattern(pattern, values) : id;
};
