<!-- @component The studies of armies whose attacks are read from their datasheets. -->
<script lang="ts">
  import type { Choices } from '../../../parts/lab-choices';
  import LabPage from '../LabPage.svelte';
  import { DATASHEET_STUDIES, DATASHEETS } from '../labs';
  import StudyTabs from '../StudyTabs.svelte';

  let { studyId, choices }: { studyId: string; choices: Choices } = $props();
  const studies = DATASHEET_STUDIES.map((study) => ({
    ...study,
    load: () => import('./DatasheetStudy.svelte'),
  }));
</script>

<LabPage part={DATASHEETS}>
  <StudyTabs {studies} study={studies.find(({ id }) => id === studyId)!} given={{ studyId, choices }} />
</LabPage>
