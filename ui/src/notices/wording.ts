// Puts a notice into words, and says which notices belong beside a field.

import type { Notice } from "../api/generated";
import type { Translate } from "../i18n/localization";

const FIELD_CODES = {
  name: ["name-empty", "name-too-long", "name-unprintable", "profile-needed"],
  seed: ["seed-too-long"],
  invite: ["invite-invalid"],
} satisfies Record<string, Notice["code"][]>;

export type Field = keyof typeof FIELD_CODES;

export function concerns(field: Field, { code }: Notice): boolean {
  return FIELD_CODES[field].some((own) => own === code);
}

export function word(t: Translate, { code, ...values }: Notice): string {
  const words = t(`notice-${code}`, values);
  // A refusal is all cause, and comes as part of a sentence.
  return code === "refused" ? words.replace(/\p{L}/u, (letter) => letter.toUpperCase()) : words;
}

/** The path or technical cause, which is shown as it came. */
export function finePrint(notice: Notice): string | null {
  if (notice.code === "refused") return null;
  if ("path" in notice) return notice.path;
  return "detail" in notice ? notice.detail : null;
}
