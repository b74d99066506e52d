import { parentPort, workerData } from 'node:worker_threads';
import { runSimulation, type Simulation } from './simulation.js';

const report = runSimulation(workerData as Simulation, (played) => parentPort?.postMessage(played));
parentPort?.postMessage(report);
