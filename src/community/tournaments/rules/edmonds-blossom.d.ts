declare module 'edmonds-blossom-fixed' {
  /** A matching of greatest weight: for each vertex its partner, or -1. */
  export default function blossom(edges: [number, number, weight: number][], maxCardinality?: boolean): number[];
}
