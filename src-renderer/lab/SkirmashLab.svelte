<!-- @component Chooses house rules, and gives them to the SKIRMASH study that is open. -->
<script lang="ts">
  import { optionsUnder } from '#shared/library/armies';
  import type { SkirmashOptions } from '#shared/rules/skirmash/options';
  import { skirmash } from '#shared/rules/skirmash/skirmash';
  import { useLibrary } from '../library/library';
  import HouseRulesPicker from '../rules/HouseRulesPicker.svelte';
  import { houseRulesFor, type Choices } from './choices';
  import LabPage from './LabPage.svelte';
  import { SKIRMASH_STUDIES, type RulesStudyProps, type Study } from './studies';
  import StudyTabs from './StudyTabs.svelte';

  let { study, choices }: { study: Study<RulesStudyProps<SkirmashOptions>>; choices: Choices } = $props();
  const library = useLibrary();
  const houseRulesId = $derived(
    houseRulesFor(skirmash.id, choices, study.armiesIn?.(choices, library) ?? [], library),
  );
  const options = $derived(optionsUnder(skirmash, library, houseRulesId) as SkirmashOptions);
</script>

<LabPage part="SKIRMASH">
  {#snippet actions()}
    <HouseRulesPicker
      ruleSet={skirmash.id}
      value={houseRulesId}
      onchange={(house) => choices.set({ house: house ?? '' })}
    />
  {/snippet}
  <StudyTabs studies={SKIRMASH_STUDIES} {study} given={{ options, houseRulesId, choices }} />
</LabPage>
