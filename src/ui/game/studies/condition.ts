import { type Accessor, createMemo, useContext } from 'solid-js';
import { studyCondition } from '../../../client/figures/studies.ts';
import type { Condition } from '../../../client/unit-condition.ts';
import { GameContext } from '../context.ts';
import { createBuiltWhere } from '../figures/kept.ts';

export function createStudyCondition(): Accessor<Condition> {
  const game = useContext(GameContext);
  const labs = createBuiltWhere(({ studies }) => studies === 'lab');
  return createMemo(() => studyCondition(game().world, labs()));
}
