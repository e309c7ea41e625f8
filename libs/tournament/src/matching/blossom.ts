import { type Cost, NO_EDGE } from './cost';

export type Edge = readonly [from: Vertex, to: Vertex];

export class Vertex {
  mate: Vertex | undefined = undefined;
  /** The vertex's own dual plus those of all blossoms around it. */
  readonly potential: Cost = { major: 0, minor: 0 };
  /** The outer vertex to which its edge has the least slack, and that slack. */
  nearest: Vertex | undefined = undefined;
  readonly slack: Cost = { major: NO_EDGE, minor: 0 };
  readonly alone: Blossom = new Blossom(this, [], []);
  /** The outermost blossom that holds it. */
  top: Blossom = this.alone;

  constructor(readonly index: number) {}
}

/** One vertex, or an odd ring of blossoms that acts as one. */
export class Blossom {
  parent: Blossom | undefined = undefined;
  label: 'outer' | 'inner' | 'none' = 'none';
  /** For an inner blossom, the edge by which the tree reached it. */
  entry: Edge | undefined = undefined;
  readonly dual: Cost = { major: 0, minor: 0 };
  readonly vertices: readonly Vertex[];

  constructor(
    /** The only vertex not matched within the blossom. It lies in the first child. */
    public base: Vertex,
    public children: readonly Blossom[],
    /** Link i leads from child i to the next child. The odd links are matched. */
    public links: readonly Edge[],
  ) {
    const vertices = children.length === 0 ? [base] : [];
    for (const child of children) for (const vertex of child.vertices) vertices.push(vertex);
    this.vertices = vertices;
  }

  indexOfChildWith(vertex: Vertex): number {
    let child = vertex.alone;
    while (child.parent && child.parent !== this) child = child.parent;
    return this.children.indexOf(child);
  }

  becomeTop(): void {
    this.parent = undefined;
    for (const child of this.children) child.parent = this;
    for (const vertex of this.vertices) vertex.top = this;
  }
}

export function matchPair(u: Vertex, v: Vertex): void {
  u.mate = v;
  v.mate = u;
}

export function reversed([from, to]: Edge): Edge {
  return [to, from];
}

/** Rematches the inside so that `base` is left over. Blossoms nest thousands deep, hence no recursion. */
export function rebase(outermost: Blossom, base: Vertex): void {
  const waiting: [Blossom | undefined, Vertex][] = [[outermost, base]];
  for (const [blossom, vertex] of waiting) {
    if (!blossom || blossom.base === vertex) continue;
    const first = blossom.indexOfChildWith(vertex);
    blossom.base = vertex;
    blossom.children = turned(blossom.children, first);
    blossom.links = turned(blossom.links, first);
    waiting.push([blossom.children[0], vertex]);
    blossom.links.forEach(([from, to], index) => {
      if (index % 2 === 0) return;
      matchPair(from, to);
      waiting.push([blossom.children[index], from], [blossom.children[index + 1], to]);
    });
  }
}

function turned<T>(ring: readonly T[], first: number): T[] {
  return [...ring.slice(first), ...ring.slice(0, first)];
}
