import type { Component, Entity, Part } from './definitions.ts';

export type Edit =
  | { readonly type: 'put'; readonly entity: Entity; readonly parts: readonly Part[] }
  | { readonly type: 'despawn'; readonly entity: Entity };

/** Changes to what exists. They wait until the phase ends, so no loop sees its list change. */
export class Commands {
  nextEntity: Entity = 1;
  private edits: Edit[] = [];

  /** The id can be used at once. */
  spawn(...parts: Part[]): Entity {
    const entity = this.nextEntity++;
    this.insert(entity, ...parts);
    return entity;
  }

  insert(entity: Entity, ...parts: Part[]): void {
    this.edits.push({ type: 'put', entity, parts });
  }

  remove(entity: Entity, component: Component): void {
    this.insert(entity, [component, undefined]);
  }

  despawn(entity: Entity): void {
    this.edits.push({ type: 'despawn', entity });
  }

  take(): readonly Edit[] {
    const { edits } = this;
    if (edits.length > 0) this.edits = [];
    return edits;
  }
}
