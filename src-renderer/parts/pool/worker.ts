import { carryOut } from '#shared/app/tasks';

addEventListener('message', ({ data }) => postMessage(carryOut(data)));
