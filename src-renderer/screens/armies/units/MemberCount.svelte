<script lang="ts">
  import { setCount, type Named, type Posting } from '#shared/armies/unit-edits';
  import { nameOf } from '#shared/base/names';
  import { useLibrary } from '../../../library/library';
  import FieldEditor from '../../../ui/FieldEditor.svelte';

  let { posting, profile }: { posting: Posting; profile: Named } = $props();
  const library = useLibrary();
  const { id, members } = $derived(posting.unit);
</script>

<FieldEditor
  bare
  field={{
    id: 'count',
    label: `Number of ${nameOf(profile)}`,
    type: 'number',
    initial: 1,
    min: 0,
    max: 999,
  }}
  value={members.find(({ profileId }) => profileId === profile.id)?.count}
  onchange={(count) =>
    library.apply(setCount(posting, profile, Number(count)), { merge: `count ${id} ${profile.id}` })}
/>
