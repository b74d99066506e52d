/** A name from the API as a label: "System points" for `systemPoints`, and "Role granted" for `ROLE_GRANTED`. */
export function inWords(name: string): string {
  const words = name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}
