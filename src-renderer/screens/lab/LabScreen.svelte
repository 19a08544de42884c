<!-- @component Opens the part of the Lab that has the study named in the route. -->
<script lang="ts">
  import { calculatingOf } from '#shared/lab/calculator';
  import { useLibrary } from '../../library/library';
  import { CALCULATOR } from '../../navigation/links/lab';
  import type { Route } from '../../navigation/routes';
  import { useGames } from '../../parts/game-views';
  import { choicesIn } from '../../parts/lab-choices';
  import CalculatorLab from './calculator/CalculatorLab.svelte';
  import { DATASHEET_STUDIES, labsOf, partsOffered } from './labs';
  import './parts/sheet.css';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const games = useGames();
  const labs = labsOf(library, games);
  const asked = $derived(route.path[0] ?? partsOffered(library, games)[0]!.studies[0]!.id);
  const isAsked = ({ id }: { id: string }): boolean => id === asked;
  const lab = $derived(labs.find(({ studies }) => studies.some(isAsked)) ?? labs[0]!);
  const studyId = $derived((lab.studies.find(isAsked) ?? lab.studies[0]!).id);
  const choices = choicesIn(
    () => route,
    () => asked,
  );
</script>

{#if asked === CALCULATOR}
  {#await Promise.all(library.games.attacks.map(calculatingOf)) then others}<CalculatorLab
      {choices}
      {others}
    />{/await}
{:else if DATASHEET_STUDIES.some(isAsked)}
  {#await import('./datasheets/DatasheetLab.svelte') then { default: View }}<View
      studyId={asked}
      {choices}
    />{/await}
{:else}
  {#key lab}
    {#await lab.view() then { default: View }}<View {studyId} {choices} />{/await}
  {/key}
{/if}
