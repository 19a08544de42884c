import { resultsPreviewer } from '#shared/results/sheets/preview';
import { servePreviewer } from '../../../parts/importing/serve-previewer';

servePreviewer(resultsPreviewer);
