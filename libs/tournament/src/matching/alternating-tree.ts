import { Blossom, type Edge, matchPair, rebase, reversed, type Vertex } from './blossom';
import { addCost, type Cost, type Graph, isBelow, isZero, NO_EDGE, setCost } from './cost';
import type { Run } from './run';

/**
 * One step of Edmonds' primal-dual method. A tree grows from an unmatched vertex along edges with no slack, and
 * the duals move whenever it is stuck, until it touches another unmatched vertex. Edges are never stored.
 */
export class AlternatingTree {
  private readonly outer: Vertex[] = [];
  private scanned = 0;
  private augmented = false;

  constructor(
    private readonly graph: Graph,
    private readonly vertices: readonly Vertex[],
    private readonly runs: readonly Run[],
  ) {}

  /** Matches the root and keeps all others matched. False if the graph has no perfect matching. */
  augmentFrom(root: Vertex): boolean {
    for (const vertex of this.vertices) {
      vertex.top.label = 'none';
      forgetNearest(vertex);
    }
    for (const run of this.runs) run.forget();
    this.labelOuter(root.top);
    while (!this.augmented) {
      const next = this.outer[this.scanned];
      if (next) {
        this.scanned++;
        this.scanAll(next);
      } else if (this.moveDuals()) this.followTightEdges();
      else return false;
    }
    return true;
  }

  private scanAll(u: Vertex): void {
    forgetNearest(u);
    for (const run of this.runs) {
      if (!run.mayGainFrom(this.graph, u)) continue;
      this.scan(u, run.vertices);
      if (this.augmented) return;
      run.measure();
    }
  }

  private scan(u: Vertex, others: readonly Vertex[]): void {
    const { graph } = this;
    for (const v of others) {
      if (v.top === u.top) continue;
      const major = graph.major(u.index, v.index) - u.potential.major - v.potential.major;
      const bothOuter = v.top.label === 'outer';
      const keeper = bothOuter ? u : v;
      if (major > keeper.slack.major || major === NO_EDGE) continue;
      const minor = graph.minor(u.index, v.index) - u.potential.minor - v.potential.minor;
      const tight = major === 0 && minor === 0;
      if (tight && bothOuter) this.shrink(u, v);
      else if (isBelow(major, minor, keeper.slack)) {
        setCost(keeper.slack, major, minor);
        keeper.nearest = bothOuter ? v : u;
        if (tight && v.top.label === 'none') this.grow(u, v);
        if (this.augmented) return;
      }
    }
  }

  /** Moves the duals as far as they can go. False if nothing limits them. */
  private moveDuals(): boolean {
    const step: Cost = { major: NO_EDGE, minor: 0 };
    for (const { top, slack } of this.vertices) {
      if (top.label === 'inner' && top.children.length === 0) continue;
      const { major, minor } = top.label === 'inner' ? top.dual : slack;
      // An edge between two outer vertices tightens from both ends.
      const part = top.label === 'outer' ? 0.5 : 1;
      if (isBelow(part * major, part * minor, step)) setCost(step, part * major, part * minor);
    }
    if (step.major === NO_EDGE) return false;

    for (const vertex of this.vertices) {
      const { top } = vertex;
      const direction = top.label === 'outer' ? 1 : top.label === 'inner' ? -1 : 0;
      addCost(vertex.potential, direction, step);
      addCost(vertex.slack, -1 - direction, step);
      if (top.base === vertex) addCost(top.dual, direction, step);
    }
    return true;
  }

  private followTightEdges(): void {
    for (const vertex of this.vertices) {
      const { top, nearest } = vertex;
      if (top.label === 'inner') {
        if (top.entry && top.children.length > 0 && isZero(top.dual)) this.expand(top, top.entry);
      } else if (nearest && isZero(vertex.slack)) {
        // An outer vertex looks again, since its nearest vertex may now be in its own blossom.
        if (top.label === 'outer') {
          forgetNearest(vertex);
          this.scan(vertex, this.outer);
        } else this.grow(nearest, vertex);
        if (this.augmented) return;
      }
    }
  }

  private grow(from: Vertex, to: Vertex): void {
    const { mate } = to.top.base;
    if (!mate) return this.augment([from, to]);
    labelInner(to.top, [from, to]);
    this.labelOuter(mate.top);
  }

  private augment(last: Edge): void {
    const unmatched = pathToRoot(last[0].top).filter((_, index) => index % 2 === 1);
    for (const [from, to] of [last, ...unmatched]) {
      rebase(from.top, from);
      rebase(to.top, to);
      matchPair(from, to);
    }
    this.augmented = true;
  }

  private shrink(u: Vertex, v: Vertex): void {
    const fromU = pathToRoot(u.top);
    const fromV = pathToRoot(v.top);
    while (fromU.length > 0 && fromU.at(-1)?.[0] === fromV.at(-1)?.[0]) {
      fromU.pop();
      fromV.pop();
    }
    const links: Edge[] = [...fromU.reverse().map(reversed), [u, v], ...fromV];
    const children = links.map(([from]) => from.top);
    const blossom = new Blossom((children[0] ?? u.top).base, children, links);
    for (const child of children) if (child.label === 'inner') this.labelOuter(child);
    blossom.label = 'outer';
    blossom.becomeTop();
  }

  /** Opens an inner blossom. The tree keeps the even way round its ring, from the entry to the base. */
  private expand(blossom: Blossom, entry: Edge): void {
    const entered = blossom.indexOfChildWith(entry[1]);
    const { children, links } = blossom;
    const way = entered % 2 === 1 ? links.slice(entered) : links.slice(0, entered).reverse().map(reversed);
    for (const child of children) {
      child.label = 'none';
      child.becomeTop();
    }
    [entry, ...way].forEach((edge, index) => {
      if (index % 2 === 0) labelInner(edge[1].top, edge);
      else this.labelOuter(edge[1].top);
    });
  }

  private labelOuter(blossom: Blossom): void {
    blossom.label = 'outer';
    for (const vertex of blossom.vertices) {
      forgetNearest(vertex);
      this.outer.push(vertex);
    }
  }
}

function labelInner(blossom: Blossom, entry: Edge): void {
  blossom.label = 'inner';
  blossom.entry = entry;
}

function forgetNearest(vertex: Vertex): void {
  vertex.nearest = undefined;
  setCost(vertex.slack, NO_EDGE, 0);
}

/** The edges from an outer blossom up to the root, matched and unmatched in turn. */
function pathToRoot(start: Blossom): Edge[] {
  const path: Edge[] = [];
  for (let { base } = start; base.mate?.top.entry;) {
    const { entry } = base.mate.top;
    path.push([base, base.mate], reversed(entry));
    base = entry[0].top.base;
  }
  return path;
}
