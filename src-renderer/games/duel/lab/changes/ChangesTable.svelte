<script lang="ts">
  import { percent } from '#shared/base/percent';
  import type { Changes, Rebuild } from '#shared/games/duel/studies/changes';
  import type { Choices } from '../../../../parts/lab-choices';
  import Exhibit from '../../../../screens/lab/parts/Exhibit.svelte';
  import { shift } from '../../../../screens/lab/words';
  import Button from '../../../../ui/Button.svelte';
  import ChangeBar from '../../../../ui/charts/ChangeBar.svelte';
  import EmptyState from '../../../../ui/EmptyState.svelte';

  interface Props extends Changes {
    name: string;
    choices: Choices;
    onapply: (rebuild: Rebuild, words: string) => void;
  }

  const BEST = 12;
  let { present, changes, name, choices, onapply }: Props = $props();
  const showingAll = $derived(choices.get('changes') === 'all');
  const listed = $derived(showingAll ? changes : changes.slice(0, BEST));
  const gains = $derived(listed.map(({ odds }) => odds.win - present.win));
  const better = $derived(changes.filter(({ odds }) => odds.win > present.win + 1e-9).length);

  function wordsFor({ takes, givesUp }: Rebuild): string {
    return [takes && `take ${takes}`, givesUp && `give up ${givesUp}`].filter(Boolean).join(', and ');
  }
</script>

{#if changes.length === 0}
  <EmptyState
    title="No single change will do"
    text="{name} needs more than one change to be legal. Follow its name to the builder."
  />
{:else}
  <Exhibit
    title="The best single changes"
    subject={name}
    csv={() => [
      ['Take', 'Give up', 'Win', 'Draw', 'Loss', 'Gain'],
      ...changes.map(({ takes, givesUp, odds }) => [
        takes,
        givesUp,
        odds.win,
        odds.draw,
        odds.loss,
        odds.win - present.win,
      ]),
    ]}
  >
    <p class="hint">
      Of {changes.length} legal changes, {better || 'none'} would make it stronger. Gains are in percentage points.
    </p>
    <table class="lab-table">
      <thead>
        <tr>
          <th scope="col">Take</th>
          <th scope="col">Give up</th>
          <th scope="col" class="figure">Wins</th>
          <th scope="col" class="figure">Gain</th>
          <td class="plot"></td>
          <td></td>
        </tr>
      </thead>
      <tbody>
        {#each listed as change, index (index)}
          <tr>
            <th scope="row">{change.takes ?? 'Nothing'}</th>
            <td>{change.givesUp ?? 'Nothing'}</td>
            <td class="figure">{percent(change.odds.win, 1)}</td>
            <td class="figure"><strong>{shift(gains[index]!)}</strong></td>
            <td><ChangeBar value={gains[index]!} among={gains} /></td>
            <td class="figure">
              <Button
                small
                aria-label="Apply: {wordsFor(change)}"
                onclick={() => onapply(change, wordsFor(change))}
              >
                Apply
              </Button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if changes.length > BEST}
      <Button small variant="quiet" onclick={() => choices.set({ changes: showingAll ? null : 'all' })}>
        {showingAll ? `Show the best ${BEST}` : `Show all ${changes.length}`}
      </Button>
    {/if}
  </Exhibit>
{/if}
