import { message } from '../../ecs/definitions.ts';
import { gameEvent } from '../../rules/records.ts';

export const Happened = message('happened', gameEvent);
