import type { Component, Definition } from '../../ecs/definitions.ts';
import type { Page } from '../../ecs/store.ts';
import type { World } from '../../ecs/world.ts';
import { Ground } from '../world/ground.ts';

interface Encoded {
  readonly revision: number;
  readonly json: string;
}

/** Writes a world as JSON, encoding again only the pages and chunks that have changed. */
export class SnapshotWriter {
  private readonly world: World;
  private readonly pages = new WeakMap<Page<unknown>, Encoded>();
  private readonly chunks: Encoded[] = [];

  constructor(world: World) {
    this.world = world;
  }

  write(): string {
    const { tick, commands, definitions } = this.world;
    const section = (kind: Definition['kind']): string => {
      const members = definitions.filter((definition) => definition.kind === kind);
      return `{${members.map((one) => `"${one.name}":${this.encode(one)}`).join(',')}}`;
    };
    return (
      `{"tick":${tick},"nextEntity":${commands.nextEntity},"resources":${section('resource')},` +
      `"components":${section('component')},"agendas":${section('agenda')},` +
      `"messages":${section('message')}}`
    );
  }

  private encode(definition: Definition): string {
    const { world } = this;
    if (definition === Ground) return this.encodeGround();
    switch (definition.kind) {
      case 'component':
        return `[${world
          .pages(definition)
          .map((page) => this.encodePage(definition, page))
          .join(',')}]`;
      case 'agenda':
        return JSON.stringify(world.agenda(definition).save());
      case 'message':
        return JSON.stringify(world.pending(definition));
      case 'resource':
      case 'index':
        return JSON.stringify(world.read(definition));
    }
  }

  /** A page is stored as columns: a list of ids, and a list for each field. */
  private encodePage({ fields }: Component, page: Page<unknown>): string {
    const cached = this.pages.get(page);
    if (cached?.revision === page.revision) return cached.json;
    const entries = page.entries();
    const columns: Record<string, unknown[]> = { id: entries.map(([entity]) => entity) };
    for (const field of fields) {
      columns[field] = entries.map(([, value]): unknown => Reflect.get(Object(value), field));
    }
    const json = JSON.stringify(columns);
    this.pages.set(page, { revision: page.revision, json });
    return json;
  }

  private encodeGround(): string {
    const ground = this.world.read(Ground);
    ground.revisions.forEach((revision, chunk) => {
      if (this.chunks[chunk]?.revision === revision) return;
      this.chunks[chunk] = { revision, json: JSON.stringify(ground.runs(chunk)) };
    });
    return `{"size":${ground.size},"chunks":[${this.chunks.map(({ json }) => json).join(',')}]}`;
  }
}
