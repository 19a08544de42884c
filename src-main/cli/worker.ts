import { parentPort } from 'node:worker_threads';
import { carryOut } from '#shared/app/tasks';

parentPort!.on('message', (order) => parentPort!.postMessage(carryOut(order)));
