import type { Point } from '../rules/geometry.ts';
import { blend, gap } from './space.ts';

/** One finger or the mouse, in pixels. */
export interface Contact extends Point {
  readonly id: number;
  readonly timeMs: number;
  readonly touch: boolean;
  readonly shift: boolean;
  /** The right or middle button, which always pans. */
  readonly secondary: boolean;
}

/** Something held by one pointer. Exactly one of `end` and `cancel` is called. */
export interface Drag<At> {
  move(at: At): void;
  /** `moved` is false when the press was really a tap. */
  end(at: At, moved: boolean): void;
  cancel(): void;
}

export interface GestureTarget {
  /** Asked at each press. Returning nothing leaves the press to tap or pan. */
  grab(at: Contact): Drag<Contact> | undefined;
  tap(at: Contact): void;
  hover(at: Contact): void;
  /** Shows a tooltip, or hides it when given null. Returns whether there was one to show. */
  explain(at: Contact | null): boolean;
  pan(by: Point): void;
  fling(velocity: Point): void;
  zoom(about: Point, factor: number): void;
}

type State =
  | { readonly type: 'idle' }
  | { readonly type: 'pressed'; readonly start: Contact; explained: boolean }
  | { readonly type: 'panning'; trail: readonly Contact[] }
  | { readonly type: 'pinching'; fingers: readonly [Contact, Contact] }
  | {
      readonly type: 'dragging';
      readonly start: Contact;
      readonly drag: Drag<Contact>;
      last: Contact;
      moved: boolean;
    };

export const HOVER_MS = 350;
export const LONG_PRESS_MS = 450;
const TOUCH_DRIFT = 10;
const MOUSE_DRIFT = 4;
/** A fling takes its speed from this much of the end of a pan. */
const TRAIL_MS = 100;

function hasDrifted(start: Contact, at: Contact): boolean {
  return gap(start, at) > (start.touch ? TOUCH_DRIFT : MOUSE_DRIFT);
}

/** Turns pointer events into taps, pans, pinches and drags. */
export class Gestures {
  private readonly target: GestureTarget;
  private state: State = { type: 'idle' };
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(target: GestureTarget) {
    this.target = target;
  }

  /** Where a drag under way is held, for scrolling at the screen's edge. */
  get dragged(): Contact | undefined {
    return this.state.type === 'dragging' && this.state.moved ? this.state.last : undefined;
  }

  down(at: Contact): void {
    const { state, target } = this;
    if (state.type === 'pinching') return;
    const first = this.soleContact();
    this.cancel();
    if (first && first.id !== at.id) return this.enter({ type: 'pinching', fingers: [first, at] });

    const drag = at.secondary ? undefined : target.grab(at);
    if (drag) return this.enter({ type: 'dragging', start: at, last: at, drag, moved: false });
    const pressed: State = { type: 'pressed', start: at, explained: false };
    this.enter(pressed);
    if (at.touch) {
      this.timer = setTimeout(() => (pressed.explained = target.explain(at)), LONG_PRESS_MS);
    }
  }

  move(at: Contact): void {
    const { state, target } = this;
    if (state.type === 'pinching') return this.pinch(state, at);
    if (state.type === 'idle') {
      if (at.touch) return;
      this.enter(state);
      target.hover(at);
      this.timer = setTimeout(() => target.explain(at), HOVER_MS);
      return;
    }
    const last = this.soleContact();
    if (last?.id !== at.id) return;
    if (state.type === 'dragging') {
      state.last = at;
      state.moved ||= hasDrifted(state.start, at);
      if (state.moved) state.drag.move(at);
      return;
    }
    if (state.type === 'panning') {
      state.trail = [...state.trail.filter(({ timeMs }) => at.timeMs - timeMs <= TRAIL_MS), at];
    } else if (hasDrifted(last, at)) this.enter({ type: 'panning', trail: [last, at] });
    else return;
    target.pan({ x: at.x - last.x, y: at.y - last.y });
  }

  up(at: Contact): void {
    const { state, target } = this;
    if (state.type === 'pinching') {
      const [other, ...more] = state.fingers.filter(({ id }) => id !== at.id);
      if (other && more.length === 0) this.enter({ type: 'panning', trail: [other] });
      return;
    }
    if (this.soleContact()?.id !== at.id) return;
    this.enter({ type: 'idle' });
    if (state.type === 'dragging') state.drag.end(at, state.moved);
    else if (state.type === 'panning') this.fling(state.trail, at);
    // A busy page can run the timer before it hears of a quick lift, so the event's time decides.
    else if (state.type === 'pressed') {
      if (!state.explained || at.timeMs - state.start.timeMs < LONG_PRESS_MS) target.tap(at);
    }
  }

  /** Leaves any gesture with nothing done. */
  cancel(): void {
    const { state } = this;
    this.enter({ type: 'idle' });
    if (state.type === 'dragging') state.drag.cancel();
  }

  private enter(state: State): void {
    clearTimeout(this.timer);
    this.target.explain(null);
    this.state = state;
  }

  private soleContact(): Contact | undefined {
    const { state } = this;
    if (state.type === 'pressed') return state.start;
    if (state.type === 'panning') return state.trail.at(-1);
    return state.type === 'dragging' ? state.last : undefined;
  }

  private pinch(state: Extract<State, { type: 'pinching' }>, at: Contact): void {
    const [moving, still] =
      state.fingers[0].id === at.id ? state.fingers : state.fingers.toReversed();
    if (moving?.id !== at.id || !still) return;
    state.fingers = [at, still];
    this.target.pan({ x: (at.x - moving.x) / 2, y: (at.y - moving.y) / 2 });
    const factor = Math.max(gap(at, still), 1) / Math.max(gap(moving, still), 1);
    this.target.zoom(blend(at, still, 0.5), factor);
  }

  private fling(trail: readonly Contact[], at: Contact): void {
    const from = trail.find(({ timeMs }) => at.timeMs - timeMs <= TRAIL_MS);
    if (!from || from.timeMs >= at.timeMs) return;
    const duration = at.timeMs - from.timeMs;
    this.target.fling({ x: (at.x - from.x) / duration, y: (at.y - from.y) / duration });
  }
}
