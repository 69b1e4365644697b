// Holds the English messages to the code that uses them, and each translation to the English.

import { Message, parse, serializeExpression, Visitor, type VariableReference } from "@fluent/syntax";
import { expect, test } from "vitest";
import api from "../api/generated.ts?raw";
import sheet from "../art/icons.json";
import { TOOL_ICONS } from "../tools/kinds";
import { chooseLanguage } from "./localization";

const english = import.meta.glob<string>("./locales/en-GB/*.ftl", { query: "?raw", import: "default", eager: true });
const entries = Object.values(english).flatMap((source) => parse(source, {}).body);
const messages = entries.filter((entry) => entry instanceof Message);
const ids = messages.map(({ id }) => id.name);
const isNotice = (id: string) => id.startsWith("notice-");
const isTile = (id: string) => id.startsWith("tile-");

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

const files = import.meta.glob<string>("./locales/*/*.ftl", { query: "?raw", import: "default", eager: true });

test.each(Object.entries(files))("%s parses, and has no message that English lacks", (_, source) => {
  const { body } = parse(source, {});
  expect(body.filter(({ type }) => type === "Junk")).toEqual([]);
  expect(body.filter((entry) => entry instanceof Message && !ids.includes(entry.id.name))).toEqual([]);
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
  expect([...new Set(used)].sort()).toEqual(ids.filter((id) => !isNotice(id) && !isTile(id)).sort());
});

const baked = (kind: string) => Object.keys(sheet.icons).flatMap((name) => name.split(`${kind}/`)[1] ?? []);

test("every tile has a name and words to find it by", () => {
  const worded = messages.filter(({ id, attributes }) => isTile(id.name) && attributes[0]?.id.name === "words");
  expect(worded.map(({ id }) => id.name).sort()).toEqual(
    baked("tile")
      .map((tile) => `tile-${tile}`)
      .sort(),
  );
});

test.each([
  ["figure", "figure", baked("figure").filter((name) => name !== "base")],
  ["status", "status", baked("status")],
  ["tool", "tool", Object.keys(TOOL_ICONS)],
  ["tool-about", "tool", Object.keys(TOOL_ICONS)],
])("%s has its own words for each kind", (id, variable, kinds) => {
  const { l10n } = chooseLanguage(["en-GB"]);
  const words = new Set(kinds.map((kind) => l10n.getString(id, { [variable]: kind })));
  expect(kinds.length).toBeGreaterThan(10);
  expect(words.size).toBe(kinds.length);
});

test("a language with no translation gets English", () => {
  const { locale, l10n } = chooseLanguage(["tlh"]);
  expect([locale, l10n.getString("set-sail")]).toEqual(["en-GB", "Set sail"]);
});
