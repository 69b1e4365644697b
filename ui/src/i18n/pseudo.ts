// A made-up language, which shows up text that cannot be translated or has no room to grow.

/** The tag that is customary for accented English. */
export const PSEUDO_LOCALE = "en-XA";

const PLAIN = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
/** All are in both of the page's fonts. */
const ACCENTED = "áçďéğħíĵķłñöřšţüŵýžÅÇĎÉĞĦÍĴĶŁÑÖŘŠŢÜŴÝŽ";
/** Doubling these makes English about 40% longer. */
const DOUBLED = /[aeiouyl]/gi;

export function pseudo(text: string): string {
  return text
    .replace(DOUBLED, (letter) => letter + letter.toLowerCase())
    .replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);
}
