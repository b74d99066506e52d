export function percent(share: number | null | undefined): string {
  return typeof share === 'number' ? `${Math.round(100 * share)}%` : 'none';
}
