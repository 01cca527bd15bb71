import type { JSX } from '@solidjs/web';
import { createEffect } from 'solid-js';
import type { SaveRow } from '../../client/connection.ts';
import { formatClock, formatDate } from '../kit/format.ts';
import { paintThumbnail } from './thumbnail.ts';
import './saves.css';
import './screens.css';

/** A save's picture and facts, with its buttons as children. */
export function SaveSummary(props: { save: SaveRow; children: JSX.Element }): JSX.Element {
  let canvas: HTMLCanvasElement | undefined;
  createEffect(
    () => props.save.thumbnail,
    (thumbnail) => {
      if (canvas && thumbnail) paintThumbnail(canvas, thumbnail);
    },
  );

  return (
    <div class="row save-summary">
      <canvas class="thumbnail" ref={(element) => (canvas = element)} />
      <div class="row-words">
        <h3>
          <bdi>{props.save.name}</bdi>
        </h3>
        <p class="small">
          Tier {props.save.tier} · {formatClock(props.save.tick)} played
        </p>
        <p class="small muted">{formatDate(props.save.savedAt)}</p>
      </div>
      <div class="save-buttons">{props.children}</div>
    </div>
  );
}
