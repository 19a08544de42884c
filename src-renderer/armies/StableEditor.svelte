<!-- @component An army in which each unit is one figure: the roster, the chosen one's profile, and its card. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Copy from '@lucide/svelte/icons/copy';
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import type { JsonObject } from '#shared/json';
  import {
    addFigure,
    duplicateUnit,
    moveUnit,
    profilesOf,
    unitName,
    type Making,
  } from '#shared/library/army-edits';
  import { dismissUnit } from '#shared/library/army-bin';
  import { nameOf } from '#shared/library/names';
  import type { Army, ArmyUnit } from '#shared/library/records';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../library/library';
  import { useShell } from '../shell/commands';
  import { useKeys } from '../shell/keys';
  import { go } from '../shell/routes';
  import { useUndo } from '../shell/undo.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Menu from '../ui/Menu.svelte';
  import { armyLink, fightLink } from './links';
  import ProfileEditor from './ProfileEditor.svelte';
  import ProfilePreview from './ProfilePreview.svelte';
  import Roster from './Roster.svelte';

  interface Props {
    army: Army;
    rules: RuleSet;
    options: JsonObject;
    unitId: string | null;
  }

  let { army, rules, options, unitId }: Props = $props();
  const library = useLibrary();
  const shell = useShell();
  const undo = useUndo();
  let editor = $state<ProfileEditor>();

  const [noun, nouns] = $derived(rules.nouns.profile);
  const place = $derived(
    Math.max(
      0,
      army.units.findIndex(({ id }) => id === unitId),
    ),
  );
  const unit = $derived(army.units[place]);
  const profile = $derived(unit && profilesOf([unit], library)[0]);

  function select(id: string | undefined): void {
    go(armyLink(army.id, id), { replace: true });
  }

  async function make({ change, id }: Making): Promise<void> {
    void library.apply(change);
    select(id);
    await tick();
    editor?.selectName();
  }

  function move(moved: ArmyUnit, to: number): void {
    if (to < 0 || to >= army.units.length) return;
    select(moved.id);
    void library.apply(moveUnit(army, moved, to, library), { merge: `move ${moved.id}` });
  }

  function dismiss(gone: ArmyUnit): void {
    const neighbour = army.units[place + 1] ?? army.units[place - 1];
    undo.offer(dismissUnit(army, gone, library), `${unitName(gone, library)} is in the bin.`);
    select(neighbour?.id);
  }

  const add = (): Promise<void> => make(addFigure(army, rules, library));
  const actions = $derived(
    unit && profile
      ? [
          { label: 'Fight', icon: Swords, keys: 'f', run: () => go(fightLink(army, profile.id)) },
          { label: 'Duplicate', icon: Copy, keys: 'd', run: () => make(duplicateUnit(army, unit, library)) },
          { label: 'Move up', icon: ArrowUp, keys: 'alt+ArrowUp', run: () => move(unit, place - 1) },
          { label: 'Move down', icon: ArrowDown, keys: 'alt+ArrowDown', run: () => move(unit, place + 1) },
          { label: 'Delete', icon: Trash, keys: 'Delete', danger: true, run: () => dismiss(unit) },
        ]
      : [],
  );

  useKeys('This screen', () => [
    { keys: 'n', does: `New ${noun}`, run: add },
    ...actions.map(({ label, keys, run }) => ({ keys, does: label, run })),
  ]);
</script>

{#if unit && profile}
  <div class="panes">
    <Roster {army} {rules} {options} selected={unit} onselect={select} onmove={move} onadd={add} />
    <section class="pane editor" aria-label="Profile">
      <ProfileEditor bind:this={editor} {profile} {rules} {options} houseRulesId={army.houseRulesId}>
        <Button variant="primary" icon={Swords} href={fightLink(army, profile.id)}>Fight</Button>
        <Menu label="More for {nameOf(profile)}" items={actions.slice(1)} />
      </ProfileEditor>
    </section>
    <ProfilePreview {army} unitId={unit.id} {profile} {rules} {options} />
  </div>
{:else}
  <div class="pane">
    <EmptyState
      icon={Swords}
      title="No {nouns} yet"
      text="Build the first, or bring in a table that you already keep."
    >
      <Button variant="primary" icon={Plus} keys="n" onclick={add}>New {noun}</Button>
      <Button onclick={() => shell.startImport({ army })}>Import or paste a table</Button>
    </EmptyState>
  </div>
{/if}

<style>
  .editor {
    flex: 1;
    border-inline: 1px solid var(--line);
  }
</style>
