/** The first that fits counts, since browsers also claim to be others. */
const BROWSERS = { Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  Android: /Android/,
  iPhone: /iPhone/,
  iPad: /iPad/,
  Windows: /Windows/,
  Mac: /Mac/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
};

/** Such as "Firefox on Android", by which a Host tells their sign-ins apart. */
export function thisDevice(): string {
  const among = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, mark]) => mark.test(navigator.userAgent))?.[0];
  const system = among(SYSTEMS);
  return `${among(BROWSERS) ?? 'A browser'}${system ? ` on ${system}` : ''}`;
}
