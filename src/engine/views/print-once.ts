/** `print`, with a cache. The bot takes thousands of views of the same cards, whose compiled parts never change. */
export function printOnce<Part extends object>(print: (part: Part) => string): (part: Part) => string {
  const printed = new WeakMap<Part, string>();
  return (part) => {
    let text = printed.get(part);
    if (text === undefined) printed.set(part, (text = print(part)));
    return text;
  };
}
