/** An input has the same fields as the output, less the nulls and the cache's `__typename`. */
export function asInput<Input>(output: object): Input {
  return JSON.parse(
    JSON.stringify(output, (key, value) => (key === '__typename' || value === null ? undefined : value)),
  );
}
