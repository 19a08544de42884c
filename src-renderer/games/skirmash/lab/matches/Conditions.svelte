<!-- @component Chooses the table, the number of games and the seed. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';
  import type { Choices } from '../../../../parts/lab-choices';
  import Pick from '../../../../screens/lab/parts/Pick.svelte';
  import WholeNumber from '../../../../screens/lab/parts/WholeNumber.svelte';
  import { GAME_COUNTS, HIGHEST_SEED, type Conditions } from './conditions';

  interface Props {
    conditions: Conditions;
    choices: Choices;
    gamesLabel?: string;
  }

  let { conditions, choices, gamesLabel = 'Games' }: Props = $props();
  const counts = GAME_COUNTS.map((count) => ({ id: String(count), label: showNumber(count) }));
</script>

<Pick
  label="Table"
  offers={conditions.tables}
  value={conditions.table.id}
  onchange={(table) => choices.set({ table })}
/>
<Pick
  label={gamesLabel}
  offers={counts}
  value={String(conditions.games)}
  onchange={(games) => choices.set({ games })}
/>
<WholeNumber
  label="Seed"
  min={0}
  max={HIGHEST_SEED}
  value={conditions.seed}
  onchange={(seed) => choices.set({ seed: String(seed) })}
/>
