import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { StorageMonitor } from '../../database/storage-monitor.js';
import { Open } from '../http/permission.js';

@Controller('health')
@ApiExcludeController()
@Open()
export class HealthController {
  constructor(private readonly storage: StorageMonitor) {}

  /** The process runs. Restarting it would not bring a database back, so this does not query it. */
  @Get('live')
  live(): { status: 'ok' } {
    return { status: 'ok' };
  }

  /** Requests can be served; 503 while the database is unreachable, or could not store an action. */
  @Get(['', 'ready'])
  async ready(): Promise<{ status: 'ok' }> {
    await this.storage.check();
    return { status: 'ok' };
  }
}
