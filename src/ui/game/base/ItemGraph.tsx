import type { JSX } from '@solidjs/web';
import { createEffect, createMemo, onSettled } from 'solid-js';
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { compact } from '../../../client/figures/wording.ts';
import { seconds } from '../../../rules/time.ts';
import type { Graph } from '../../../rules/view.ts';
import { formatClock } from '../../kit/format.ts';

const HEIGHT = 140;
const CLOCK_STEPS = [5, 15, 30, 60, 120, 300, 600, 1800, 3600, 7200, 36_000].map(seconds);
/** Crafts land in lumps, so a rate is averaged over about this long. */
const SMOOTHING = seconds(10);

function averaged(rates: readonly number[], ticks: number): number[] {
  const steps = Math.ceil(SMOOTHING / ticks);
  return rates.map((_, at) => {
    const start = Math.max(0, at + 1 - steps);
    const recent = rates.slice(start, start + steps);
    return recent.reduce((sum, rate) => sum + rate, 0) / recent.length;
  });
}

/** One pass leaves teeth wherever the lumps do not divide its span evenly. */
function smoothed(rates: readonly number[], ticks: number): number[] {
  return averaged(averaged(rates, ticks), ticks);
}

function dataOf({ start, ticks, made, used, total }: Graph): Plot.AlignedData {
  const times = total.map((_, step) => start + (step + 1) * ticks);
  return [times, [...total], smoothed(made, ticks), smoothed(used, ticks)];
}

function optionsFor(holder: HTMLElement): Plot.Options {
  const style = getComputedStyle(holder);
  const colour = (name: string): string => style.getPropertyValue(`--${name}`);
  const axis = { stroke: colour('muted'), font: '11px system-ui', ticks: { show: false }, gap: 4 };
  const counts: Plot.Axis = {
    ...axis,
    size: 34,
    space: 26,
    values: (_, splits) => splits.map(compact),
  };
  const fromZero: Plot.Scale = { range: (_, __, most) => [0, Math.max(most, 10) * 1.1] };
  const line = { width: 2, points: { show: false } };
  const none = { show: false };
  return {
    width: holder.clientWidth,
    height: HEIGHT,
    padding: [8, 0, 0, 0],
    legend: none,
    cursor: none,
    scales: { x: { time: false }, rate: fromZero, total: fromZero },
    series: [
      {},
      { ...line, scale: 'total', width: 0, fill: colour('stock') },
      { ...line, scale: 'rate', stroke: colour('good') },
      { ...line, scale: 'rate', stroke: colour('accent'), dash: [5, 4] },
    ],
    axes: [
      {
        ...axis,
        size: 22,
        grid: none,
        incrs: CLOCK_STEPS,
        values: (_, splits) => splits.map(formatClock),
      },
      { ...counts, scale: 'rate', grid: { stroke: colour('line'), width: 1 } },
      { ...counts, scale: 'total', side: 1, grid: none },
    ],
  };
}

/** Loaded only when a graph opens, and uPlot with it. */
export default function ItemGraph(props: { of: Graph; label: string }): JSX.Element {
  const graph = createMemo(() => props.of);
  let holder: HTMLDivElement | undefined;
  let plot: Plot | undefined;

  createEffect(graph, (latest) => plot?.setData(dataOf(latest)));
  onSettled(() => {
    if (!holder) return undefined;
    plot = new Plot(optionsFor(holder), dataOf(graph()), holder);
    const observer = new ResizeObserver(([entry]) => {
      if (entry) plot?.setSize({ width: entry.contentRect.width, height: HEIGHT });
    });
    observer.observe(holder);
    return () => {
      observer.disconnect();
      plot?.destroy();
    };
  });
  return <div role="img" aria-label={props.label} ref={(element) => (holder = element)} />;
}
