/**
 * Collects concurrent calls into batches. For each key, one batch runs at a time.
 * The work calls `close` to get its batch's items. Later calls join the next batch.
 */
export class Batcher<Item, Result> {
  private readonly open = new Map<string, { items: Item[]; result: Promise<Result> }>();
  private readonly latest = new Map<string, Promise<void>>();

  constructor(private readonly work: (key: string, close: () => Item[]) => Promise<Result>) {}

  join(key: string, item: Item): Promise<Result> {
    const { items, result } = this.open.get(key) ?? this.begin(key);
    items.push(item);
    return result;
  }

  private begin(key: string): { items: Item[]; result: Promise<Result> } {
    const items: Item[] = [];
    const close = (): Item[] => {
      if (this.open.get(key)?.items === items) this.open.delete(key);
      return items;
    };
    const result = Promise.resolve(this.latest.get(key))
      .then(() => this.work(key, close))
      .finally(close);
    const forget = (): void => {
      if (this.latest.get(key) === over) this.latest.delete(key);
    };
    const over = result.then(forget, forget);
    this.latest.set(key, over);
    this.open.set(key, { items, result });
    return { items, result };
  }
}
