/** Where rows have an order of their own, one of these fields gives it. */
interface Listed {
  id: string;
  position?: number;
  number?: number;
  arrival?: number;
  at?: number;
}

function place(row: Listed): number {
  return row.position ?? row.number ?? row.arrival ?? row.at ?? 0;
}

export function inOrder(a: Listed, b: Listed): number {
  return place(a) - place(b) || (a.id < b.id ? -1 : 1);
}

/** One table's rows in memory: immutable, in a stable order, and indexed on first use. */
export class Rows<Row extends Listed> {
  readonly all: readonly Row[];
  private readonly indexes = new Map<PropertyKey, Map<unknown, Row[]>>();

  constructor(rows: Iterable<Row>) {
    this.all = [...rows].sort(inOrder);
  }

  get(id: string | null | undefined): Row | undefined {
    return id ? this.where('id', id)[0] : undefined;
  }

  where<Field extends keyof Row>(field: Field, value: Row[Field]): readonly Row[] {
    let index = this.indexes.get(field);
    if (!index) {
      index = new Map();
      for (const row of this.all) {
        const group = index.get(row[field]);
        if (group) group.push(row);
        else index.set(row[field], [row]);
      }
      this.indexes.set(field, index);
    }
    return index.get(value) ?? [];
  }

  /** These rows, with the changed ones added or replaced. */
  with(changed: readonly Row[]): Rows<Row> {
    if (changed.length === 0) return this;
    const fresh = new Map(changed.map((row) => [row.id, row]));
    const rows = this.all.map((row) => {
      const replacement = fresh.get(row.id);
      return replacement && fresh.delete(row.id) ? replacement : row;
    });
    return new Rows(rows.concat([...fresh.values()]));
  }

  only(ids: ReadonlySet<string>): Rows<Row> {
    const kept = this.all.filter(({ id }) => ids.has(id));
    return kept.length === this.all.length ? this : new Rows(kept);
  }
}
