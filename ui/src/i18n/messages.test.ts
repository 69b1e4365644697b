// Holds the English messages to the code that uses them.

import { Message, parse, serializeExpression, Visitor, type VariableReference } from "@fluent/syntax";
import { expect, test } from "vitest";
import api from "../api/generated.ts?raw";
import { chooseLanguage } from "./localization";
import english from "./locales/en-GB.ftl?raw";

const entries = parse(english, {}).body;
const messages = entries.filter((entry) => entry instanceof Message);
const ids = messages.map(({ id }) => id.name);
const isNotice = (id: string) => id.startsWith("notice-");

/** The fields of each notice in the API, by the id of its message. */
const noticeFields = new Map(
  Array.from(api.matchAll(/"code": "([\w-]+)"([^}]*)/g), ([, code = "", fields = ""]) => [
    `notice-${code}`,
    Array.from(fields.matchAll(/(\w+):/g), ([, name = ""]) => `$${name}`),
  ]),
);

class Variables extends Visitor {
  readonly found: string[] = [];

  visitVariableReference(reference: VariableReference) {
    this.found.push(serializeExpression(reference));
  }
}

test("the file parses", () => {
  expect(entries.filter(({ type }) => type === "Junk")).toEqual([]);
});

test("every notice code has one message", () => {
  expect(ids.filter(isNotice).sort()).toEqual([...noticeFields.keys()].sort());
});

test("a notice's message uses only the values that come with it", () => {
  for (const message of messages.filter(({ id }) => isNotice(id.name))) {
    const variables = new Variables();
    variables.visit(message);
    expect(noticeFields.get(message.id.name), message.id.name).toEqual(expect.arrayContaining(variables.found));
  }
});

test("the components use every other message, and no message that is missing", () => {
  const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!../**/*.test.ts"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const used = Object.values(sources).flatMap((source) =>
    Array.from(source.matchAll(/\bt\(\s*"([\w-]+)"/g), ([, id]) => id),
  );
  expect([...new Set(used)].sort()).toEqual(ids.filter((id) => !isNotice(id)).sort());
});

test("a language with no translation gets English", () => {
  const { locale, l10n } = chooseLanguage(["tlh"]);
  expect([locale, l10n.getString("set-sail")]).toEqual(["en-GB", "Set sail"]);
});
