<!-- @component A button that adds photos to a part of the report, or sorts them into its turns `byTime`. -->
<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import PhotoIntake from '../../../parts/photos/PhotoIntake.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useReport } from './open-report.svelte';

  let { part, byTime = false }: { part: string; byTime?: boolean } = $props();
  const open = useReport();
  let picker: HTMLInputElement;
  let intake: PhotoIntake;

  export async function add(files: File[], to = part, sorted = byTime): Promise<void> {
    picker.value = '';
    await open.place(await intake.take(files), to, sorted);
  }
</script>

<Button variant={byTime ? 'plain' : 'quiet'} small={!byTime} icon={ImagePlus} onclick={() => picker.click()}>
  {byTime ? 'Sort in photos' : 'Add photos'}
</Button>
<input
  bind:this={picker}
  type="file"
  accept="image/*,.heic,.heif"
  multiple
  hidden
  onchange={() => add([...picker.files!])}
/>
<PhotoIntake bind:this={intake} />
