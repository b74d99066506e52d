import { Controller, Get } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import { Database } from '../../database/database.js';
import { Open } from '../http/permission.js';

const PING = { name: 'ping', text: 'SELECT 1' };

@Controller('health')
@ApiExcludeController()
@Open()
export class HealthController {
  constructor(private readonly database: Database) {}

  /** The process runs. Restarting it would not bring a database back, so this does not query it. */
  @Get('live')
  live(): { status: 'ok' } {
    return { status: 'ok' };
  }

  /** Requests can be served; 503 while the database is unreachable. */
  @Get(['', 'ready'])
  async ready(): Promise<{ status: 'ok' }> {
    await this.database.query(PING, []);
    return { status: 'ok' };
  }
}
