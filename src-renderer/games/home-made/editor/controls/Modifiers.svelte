<!-- @component What a special rule, a marker or a question does to rolls. -->
<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import type { Part } from '#shared/games/home-made/definition';
  import { newPart } from '#shared/games/home-made/edits';
  import { useEditing, type Place } from '../editing';
  import Count from './Count.svelte';
  import Parts from './Parts.svelte';
  import Pick from './Pick.svelte';

  /** `asked` is the attack that a question belongs to, whose rolls alone it can change. */
  let { of, asked }: { of: Place<Part<'modifier'>[]>; asked?: Part<'attack'> } = $props();
  const editing = useEditing();

  const rolls = $derived(
    (asked ? [asked] : editing.definition.attacks).flatMap((attack) =>
      attack.rolls.map((roll) => ({
        id: `${attack.id} ${roll.id}`,
        name: asked ? roll.name : `${nameOf(attack)}: ${nameOf(roll)}`,
        changes: { attack: attack.id, roll: roll.id },
      })),
    ),
  );

  function choose(modifier: Place<Part<'modifier'>>, id: string, label: string): void {
    modifier.set({ ...modifier.value, ...rolls.find((roll) => roll.id === id)?.changes }, label);
  }
</script>

{#if rolls.length > 0 || of.value.length > 0}
  <Parts
    noun="change"
    {of}
    adds={{ 'a change to a roll': (id) => newPart('modifier', id, rolls[0]?.changes) }}
  >
    {#snippet item(modifier)}
      {const { attack, roll, does } = $derived(modifier.value)}
      {#if !asked}
        <Pick
          label="When it"
          of={modifier.at('when')}
          from={{ attacking: 'attacks', targeted: 'is the target' }}
        />
      {/if}
      <Pick
        label="Roll"
        of={{ value: `${attack} ${roll}`, set: (id, label) => choose(modifier, id, label) }}
        from={rolls}
      />
      <Pick
        label="Change"
        of={modifier.at('does')}
        from={{
          add: 'Add to the roll',
          dice: 'Add dice',
          'reroll-worst': 'Re-roll worst face',
          'reroll-failures': 'Re-roll failures',
        }}
      />
      {#if does === 'add' || does === 'dice'}<Count label="Amount" of={modifier.at('amount')} />{/if}
    {/snippet}
  </Parts>
{:else}
  <p class="hint">Once the game has an attack, this can change its rolls.</p>
{/if}
