import type { JSX } from '@solidjs/web';
import { sentence } from '../../../client/game.ts';
import { describeAmounts } from '../../../client/site-condition.ts';
import { LONGEST_STROKE } from '../../../client/stroke.ts';
import type { Clearance, DemolishTool } from '../../../client/tools/demolish.ts';
import type { LayTool } from '../../../client/tools/lay.ts';
import type { Preview } from '../../../client/tools/preview.ts';
import { BUILDINGS } from '../../../rules/content/buildings.ts';
import type { Amounts } from '../../../rules/content/items.ts';
import { REFUSALS } from '../../../rules/refusals.ts';
import { Action, AmountList } from '../parts.tsx';
import { counted, IS_TOUCH, TAP } from '../words.ts';
import { type Fact, shutInFact, ToolFrame } from './ToolFrame.tsx';

const HOW_TO_PAN: Fact = {
  text: IS_TOUCH ? 'Two fingers move the map' : 'Right-drag moves the map',
};

function layFacts(preview: Preview | undefined): (Fact | false)[] {
  if (!preview) return [{ text: 'Drag to draw' }, HOW_TO_PAN];
  const { sites, refused, refusal } = preview;
  return [
    { text: counted(sites.length, 'tile'), tone: 'good' },
    sites.length + refused.length === LONGEST_STROKE && { text: 'The most at once' },
    refusal !== null && {
      text: `${refused.length} skipped: ${REFUSALS[refusal]}`,
      tone: 'warning',
    },
    shutInFact(preview),
  ];
}

export function LayBar(props: { tool: LayTool; stock: Amounts | undefined }): JSX.Element {
  return (
    <ToolFrame
      title={
        <>
          {BUILDINGS[props.tool.kind].name}{' '}
          <AmountList
            of={props.tool.preview?.cost ?? BUILDINGS[props.tool.kind].cost}
            stock={props.stock}
          />
        </>
      }
      facts={layFacts(props.tool.preview)}
    >
      <Action
        label="Line"
        pressed={props.tool.shape === 'line'}
        onPress={() => props.tool.setShape('line')}
      />
      <Action
        label="Block"
        shortcut="B"
        pressed={props.tool.shape === 'block'}
        onPress={() => props.tool.setShape('block')}
      />
    </ToolFrame>
  );
}

function demolishFacts(clearance: Clearance | undefined): (Fact | false)[] {
  if (!clearance) return [{ text: `${TAP} or drag over buildings, plans and ruins` }, HOW_TO_PAN];
  const { doomed, plans, ruins, spared, refund, refusal } = clearance;
  return [
    doomed.length > 0 && { text: `Demolish ${doomed.length}`, tone: 'bad' },
    doomed.length > 0 && { text: `Refund: ${describeAmounts(refund)}` },
    plans.length > 0 && { text: `Cancel ${counted(plans.length, 'plan')}`, tone: 'warning' },
    ruins.length > 0 && {
      text: `Clear ${counted(ruins.length, 'ruin')}, with no refund`,
      tone: 'warning',
    },
    spared.length > 0 && { text: `Keep ${spared.length} after all`, tone: 'good' },
    doomed.length + plans.length + ruins.length + spared.length === 0 && {
      text: sentence(REFUSALS[refusal]),
    },
  ];
}

export function DemolishBar(props: { tool: DemolishTool }): JSX.Element {
  return <ToolFrame title="Demolish" facts={demolishFacts(props.tool.preview)} />;
}
