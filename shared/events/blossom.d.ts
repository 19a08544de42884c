declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching of `[vertex, vertex, weight]` edges: each vertex's mate, or -1. */
  export default function blossom(edges: [number, number, number][], mostPairsFirst?: boolean): number[];
}
