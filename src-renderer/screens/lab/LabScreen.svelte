<!-- @component Opens the part of the Lab that has the study named in the route. -->
<script lang="ts">
  import DuelLab from '../../games/duel/lab/DuelLab.svelte';
  import { CALCULATOR } from '../../navigation/links/lab';
  import type { Route } from '../../navigation/routes';
  import { choicesIn } from '../../parts/lab-choices';
  import CalculatorLab from './calculator/CalculatorLab.svelte';
  import './parts/sheet.css';
  import SkirmashLab from '../../games/skirmash/lab/SkirmashLab.svelte';
  import { DUEL_STUDIES, SKIRMASH_STUDIES } from './studies';

  let { route }: { route: Route } = $props();
  const asked = $derived(route.path[0]);
  const skirmashStudy = $derived(SKIRMASH_STUDIES.find(({ id }) => id === asked));
  const duelStudy = $derived(DUEL_STUDIES.find(({ id }) => id === asked) ?? DUEL_STUDIES[0]!);
  const choices = choicesIn(
    () => route,
    () => asked ?? duelStudy.id,
  );
</script>

{#if asked === CALCULATOR}
  <CalculatorLab {choices} />
{:else if skirmashStudy}
  <SkirmashLab study={skirmashStudy} {choices} />
{:else}
  <DuelLab study={duelStudy} {choices} />
{/if}
