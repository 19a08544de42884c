<!-- @component Opens the part of the Lab that has the study named in the route. -->
<script lang="ts">
  import type { Route } from '../shell/routes';
  import CalculatorLab from './calculator/CalculatorLab.svelte';
  import { choicesIn } from './choices';
  import DuelLab from './DuelLab.svelte';
  import { CALCULATOR } from './links';
  import './parts/sheet.css';
  import SkirmashLab from './SkirmashLab.svelte';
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
