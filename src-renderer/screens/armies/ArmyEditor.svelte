<!-- @component An army of any shape: the roster, the chosen unit's editor, and its card. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import Printer from '@lucide/svelte/icons/printer';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { dismissUnit } from '#shared/armies/bin';
  import { duplicateUnit, moveUnit, unitName } from '#shared/armies/edits';
  import { isArmyRules } from '#shared/armies/muster';
  import { blankOffer, randomOffer, type Offer } from '#shared/armies/offers';
  import type { ArmyUnit } from '#shared/armies/records';
  import { unitNouns } from '#shared/armies/review';
  import { addUnit } from '#shared/armies/unit-edits';
  import { seeded } from '#shared/dice/roller';
  import type { Making } from '#shared/records/changes';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import { armyLink, cardLink, fightLink } from '../../navigation/links/armies';
  import { go } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import Menu from '../../ui/Menu.svelte';
  import type { ArmyProps } from './army-props';
  import Roster from './Roster.svelte';
  import UnitPreview from './UnitPreview.svelte';
  import AddDialog from './units/AddDialog.svelte';
  import NoUnits from './units/NoUnits.svelte';
  import UnitEditor from './units/UnitEditor.svelte';

  interface Props extends ArmyProps {
    unitId: string | null;
  }

  let { army, rules, options, review, holdings, unitId }: Props = $props();
  const library = useLibrary();
  const undo = useUndo();
  let editor = $state<UnitEditor>();
  let choosing = $state(false);
  let rolled = $state.raw<{ unitId: string; free: string[] }>();

  const stable = $derived(rules.army.shape === 'stable');
  const noun = $derived(unitNouns(rules)[0]);
  /** As they are listed: the units, and then the army's rules. */
  const listed = $derived(army.units.toSorted((a, b) => Number(isArmyRules(a)) - Number(isArmyRules(b))));
  const place = $derived(
    Math.max(
      0,
      listed.findIndex(({ id }) => id === unitId),
    ),
  );
  const unit = $derived(listed[place]);
  const reviews = $derived([...review.units, ...review.armyRules]);
  const profileId = $derived(unit?.members[0]?.profileId ?? '');
  const fight = $derived(stable && fightLink(army, profileId));

  function select(id: string | undefined): void {
    go(armyLink(army.id, id), { replace: true });
  }

  async function make({ change, id }: Making, toBeNamed = true): Promise<void> {
    void library.apply(change);
    select(id);
    await tick();
    if (toBeNamed) editor?.selectName();
  }

  function add(offer: Offer): void {
    const made = addUnit(army, offer, rules, library);
    rolled = offer.free && { unitId: made.id, free: offer.free };
    void make(made, offer.source === 'new' && !offer.free);
  }

  function move(moved: ArmyUnit, over: ArmyUnit | undefined): void {
    if (!over || isArmyRules(over) !== isArmyRules(moved)) return;
    select(moved.id);
    void library.apply(moveUnit(army, moved, army.units.indexOf(over), library), {
      merge: `move ${moved.id}`,
    });
  }

  function dismiss(gone: ArmyUnit): void {
    const neighbour = listed[place + 1] ?? listed[place - 1];
    undo.offer(
      dismissUnit(army, gone, library),
      `${unitName(gone, library)} is ${stable ? 'in the bin' : 'deleted'}.`,
    );
    select(neighbour?.id);
  }

  const addBlank = (): void => add(blankOffer(rules, options));
  const roll = (): void => add(randomOffer(rules, options, seeded(Math.floor(Math.random() * 2 ** 32))));
  const choose = (): void => void (choosing = true);
  const print = (): void => go(cardLink(army, profileId));
  const actions = $derived(
    unit
      ? [
          { label: 'Duplicate', icon: Copy, keys: 'd', run: () => make(duplicateUnit(army, unit, library)) },
          ...(stable ? [{ label: 'Print this card', icon: Printer, keys: 'shift+p', run: print }] : []),
          { label: 'Move up', icon: ArrowUp, keys: 'alt+ArrowUp', run: () => move(unit, listed[place - 1]) },
          {
            label: 'Move down',
            icon: ArrowDown,
            keys: 'alt+ArrowDown',
            run: () => move(unit, listed[place + 1]),
          },
          { label: 'Delete', icon: Trash, keys: 'Delete', danger: true, run: () => dismiss(unit) },
        ]
      : [],
  );

  useKeys('This screen', () => [
    { keys: 'a', does: `Add a ready-made or existing ${noun}`, run: choose },
    { keys: 'n', does: `New ${noun}`, run: addBlank },
    ...(rules.profile.random ? [{ keys: 'r', does: `Roll a random ${noun}`, run: roll }] : []),
    ...(unit && fight ? [{ keys: 'f', does: 'Fight', run: () => go(fight) }] : []),
    ...actions.map(({ label, keys, run }) => ({ keys, does: label, run })),
  ]);
</script>

{#snippet roller()}
  {#if rules.profile.random}<Button icon={Dices} label="Roll a random {noun}" onclick={roll} />{/if}
{/snippet}

{#if unit}
  {const posting = $derived({ army, unit, rules, library })}
  <div class="panes">
    <Roster
      {army}
      {rules}
      {options}
      {review}
      {holdings}
      {listed}
      selected={unit}
      onselect={select}
      onmove={move}
      onadd={stable ? addBlank : choose}
    >
      {@render roller()}
    </Roster>
    <UnitEditor
      bind:this={editor}
      {posting}
      {options}
      review={reviews[place]!}
      free={rolled?.unitId === unit.id ? rolled.free : []}
    >
      {#if fight}<Button variant="primary" icon={Swords} href={fight}>Fight</Button>{/if}
      <Menu label="More for {unitName(unit, library)}" items={actions} />
    </UnitEditor>
    <UnitPreview {posting} {options} {review} own={reviews[place]!} holding={holdings.units.get(unit.id)} />
  </div>
{:else}
  <NoUnits {army} {rules} onadd={add} onblank={addBlank} onchoose={choose}>{@render roller()}</NoUnits>
{/if}
{#if choosing}
  <AddDialog title="Add a {noun}" {army} {rules} {options} onpick={add} onclose={() => (choosing = false)} />
{/if}
