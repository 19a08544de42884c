<!-- @component A unit's card in mid-game, with the players' own markers and note. -->
<script lang="ts">
  import { withVeteran } from '#shared/armies/veteran';
  import { same, type JsonObject } from '#shared/base/json';
  import { modelSheet } from '#shared/engine/datasheet';
  import { additionsIn, type Marks } from '#shared/engine/umpire';
  import Card from '../../../parts/Card.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { useGame } from '../open-game.svelte';
  import CorrectDialog from './CorrectDialog.svelte';

  interface Props {
    id: string;
    /** The state that is on screen, which in a replay is not `live`. */
    standing: JsonObject;
    live: boolean;
    onclose: () => void;
  }

  let { id = $bindable(), standing, live, onclose }: Props = $props();
  const game = useGame();
  const idle = $derived(!live || !game.now.prompt);
  const { rules } = game;
  const { setup } = $derived(game.now);
  const isHidden = $derived(game.hidden.includes(id));
  const force = $derived(setup.sides.find(({ units }) => units.some((unit) => unit.id === id))!);
  const unit = $derived(force.units.find((each) => each.id === id)!);
  const faces = $derived(
    rules.army.unitCard
      ? [rules.army.unitCard(unit, setup.options)]
      : unit.members.map((member) =>
          rules.profile.card(member.name, member.stats, setup.options, modelSheet(member, unit)),
        ),
  );
  const stored = $derived(additionsIn(standing).marks[id] ?? { markers: [], note: '' });
  let correcting = $state(false);

  function mark(edits: Partial<Marks>): void {
    const marks = { ...stored, ...edits };
    if (!same(marks, stored)) game.act({ type: 'marks', unit: id, ...marks });
  }

  const listed = (text: string): string[] =>
    text
      .split(',')
      .map((marker) => marker.trim())
      .filter(Boolean);
</script>

{#if correcting}
  <CorrectDialog about={unit.name} {onclose} />
{:else}
  <Dialog title="Cards, markers and notes" wide {onclose} onsubmit={onclose}>
    <div class="columns">
      <div class="stack">
        <label class="stack">
          Unit
          <select bind:value={id}>
            {#each setup.sides as side, index (index)}
              <optgroup label={side.name}>
                {#each side.units as each (each.id)}<option value={each.id}>
                    {each.id} · {each.name}
                  </option>{/each}
              </optgroup>
            {/each}
          </select>
        </label>
        {#if !isHidden}
          <label class="stack">
            Markers, with commas between
            <TextField
              whole
              value={stored.markers.join(', ')}
              onchange={(text) => mark({ markers: listed(text) })}
              placeholder="Pinned, Hidden"
              disabled={idle}
            />
          </label>
          <label class="stack">
            Note <TextField
              whole
              value={stored.note}
              onchange={(text) => mark({ note: text.trim() })}
              disabled={idle}
            />
          </label>
        {/if}
      </div>
      <div class="stack">
        {#if isHidden}
          <p class="hint">This unit is under a marker. To see its card, spot the marker in <b>Solo</b>.</p>
        {:else}
          {#each faces as face, index (index)}<Card
              face={{ ...withVeteran(face, unit), tracks: [] }}
              colour={force.colour}
              profileId={unit.members[index]?.profileId}
            />{/each}
        {/if}
      </div>
    </div>
    {#snippet actions()}
      <Button disabled={idle || isHidden} onclick={() => (correcting = true)}>Correct its values</Button>
      <Button variant="primary" type="submit">Done</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: start;
    gap: var(--space-5);
  }

  label {
    gap: var(--space-1);
  }
</style>
