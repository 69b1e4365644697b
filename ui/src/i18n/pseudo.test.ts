// Every word on the page can be translated.

import { parse, Visitor, type TextElement } from "@fluent/syntax";
import ts from "typescript";
import { expect, test } from "vitest";
import { chooseLanguage } from "./localization";
import { pseudo, PSEUDO_LOCALE } from "./pseudo";

/** The properties whose values a player reads or hears. */
const WORDED =
  /^(aria-(label|description|roledescription|valuetext)|alt|caption|detail|hint|label|placeholder|title|warning|yes|no)$/;

/** The strings that an expression can come to without calling anything. */
function literals(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isTemplateExpression(node)) return [node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) return literals(node.expression);
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literals);
  if (!ts.isBinaryExpression(node)) return [];
  return node.operatorToken.getText().endsWith("=") ? [] : literals(node.right);
}

function bareWords(source: string): string[] {
  const found: string[] = [];
  function visit(node: ts.Node) {
    if (ts.isJsxText(node)) found.push(node.text);
    else if (ts.isJsxExpression(node) && !ts.isJsxAttribute(node.parent)) found.push(...literals(node));
    else if ((ts.isJsxAttribute(node) || ts.isPropertyAssignment(node)) && WORDED.test(node.name.getText())) {
      found.push(...literals(node.initializer));
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("page.tsx", source, ts.ScriptTarget.Latest, true));
  return found.filter((text) => /\p{L}{2}/u.test(text));
}

test("no component has words of its own", () => {
  expect(bareWords(`<p title={a ? "One" : t("x")}>Two{b === "c" && "Three"}</p>`)).toEqual(["One", "Two", "Three"]);
  const sources = import.meta.glob<string>(["../**/*.tsx", "!../**/*.test.tsx", "!../testing/**"], {
    query: "?raw",
    import: "default",
    eager: true,
  });
  const found = Object.entries(sources).flatMap(([file, source]) => bareWords(source).map((it) => `${file}: ${it}`));
  expect(found).toEqual([]);
});

test("the pseudo-locale is about 40% longer than English", () => {
  const english = import.meta.glob<string>("./locales/en-GB/*.ftl", { query: "?raw", import: "default", eager: true });
  let text = "";
  const reader = new (class extends Visitor {
    visitTextElement({ value }: TextElement) {
      text += value;
    }
  })();
  for (const source of Object.values(english)) reader.visit(parse(source, {}));
  expect(pseudo(text).length / text.length).toBeCloseTo(1.4, 1);
});

test("it leaves a player's own words alone, and no system's language leads to it", () => {
  const { l10n } = chooseLanguage([PSEUDO_LOCALE]);
  expect(l10n.getString("unban-player", { name: "Skua" })).toBe("Łłíífţ báá\u00f1 öö\u00f1 \u2068Skua\u2069");
  expect(chooseLanguage(["en", "en-US"]).locale).toBe("en-GB");
});
