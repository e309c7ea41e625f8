import { Module, type DynamicModule, type ValueProvider } from '@nestjs/common';
import { HttpModule } from './http/http.module';

@Module({ imports: [HttpModule] })
export class AppModule {
  /** `opened` are the things that depend on the server's options, such as the database. Every module may inject them. */
  static with(opened: ValueProvider[]): DynamicModule {
    return { module: AppModule, global: true, providers: opened, exports: opened };
  }
}
