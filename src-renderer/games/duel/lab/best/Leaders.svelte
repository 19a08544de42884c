<!-- @component The best builds found, each of which can join the stable. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Plus from '@lucide/svelte/icons/plus';
  import { percent } from '#shared/base/percent';
  import type { Scored } from '#shared/games/duel/studies/best/leaders';
  import { named } from '#shared/games/duel/studies/best/words';
  import Button from '../../../../ui/Button.svelte';
  import OddsBar from '../../../../ui/OddsBar.svelte';

  interface Props {
    leaders: Scored[];
    /** The name of the combatant in the stable that has this build, if one has. */
    holderOf: (leader: Scored) => string | undefined;
    onadd: (leader: Scored) => void;
  }

  let { leaders, holderOf, onadd }: Props = $props();
  const STATS = [
    ['speed', 'SP', 'Speed'],
    ['attack', 'AT', 'Attack'],
    ['defence', 'DF', 'Defence'],
    ['health', 'HL', 'Health'],
  ] as const;
</script>

<div class="leaders">
  <table>
    <thead>
      <tr>
        <th scope="col" class="figure">Rank</th>
        <th scope="col">Class and rules</th>
        {#each STATS as [id, short, label] (id)}
          <th scope="col" class="figure"><abbr title={label}>{short}</abbr></th>
        {/each}
        <th scope="col" class="figure" colspan="2">Wins</th>
        <th scope="col"><span class="visually-hidden">In the stable</span></th>
      </tr>
    </thead>
    <tbody>
      {#each leaders as leader, index (leader.build)}
        {const build = $derived(named(leader))}
        {const holder = $derived(holderOf(leader))}
        <tr>
          <td class="figure">{index + 1}</td>
          <th scope="row"><span class="class">{build.class}</span> {build.rules.join(', ')}</th>
          {#each STATS as [id] (id)}<td class="figure">{build[id]}</td>{/each}
          <td class="bar">
            <OddsBar parts={[{ label: 'Wins', chance: build.win }]} bare --bar-height="0.625rem" />
          </td>
          <td class="figure"><strong>{percent(build.win, 2)}</strong></td>
          <td class="figure">
            <!-- One button in both states, so that it keeps the focus. -->
            <Button
              small
              variant={holder === undefined ? 'plain' : 'quiet'}
              icon={holder === undefined ? Plus : Check}
              aria-label={holder === undefined ? `Add build ${index + 1} to the stable` : undefined}
              aria-disabled={holder !== undefined}
              onclick={() => holder === undefined && onadd(leader)}
            >
              <bdi class="truncate">{holder ?? 'Add'}</bdi>
            </Button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  .leaders {
    position: relative;
    overflow-x: auto;
  }

  table {
    width: 100%;
  }

  th[scope='row'] {
    font-weight: 400;
  }

  tbody tr:first-child {
    background: var(--accent-wash);
  }

  .class {
    margin-right: var(--space-1);
    font: 700 var(--text-lg) / 1.2 var(--font-heading);
  }

  abbr {
    text-decoration: none;
  }

  .figure {
    width: 0;
    text-align: end;
    white-space: nowrap;
  }

  .bar {
    width: 15%;
  }

  bdi {
    max-width: 7rem;
  }
</style>
