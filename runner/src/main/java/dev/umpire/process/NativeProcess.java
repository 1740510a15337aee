package dev.umpire.process;

import java.io.InputStream;
import java.io.OutputStream;

/** A process that Umpire started through the system's own call, with its streams. */
abstract class NativeProcess extends Process {
  private final OutputStream input;
  private final InputStream output;
  private final InputStream errors;

  NativeProcess(OutputStream input, InputStream output, InputStream errors) {
    this.input = input;
    this.output = output;
    this.errors = errors;
  }

  @Override
  public OutputStream getOutputStream() {
    return input;
  }

  @Override
  public InputStream getInputStream() {
    return output;
  }

  @Override
  public InputStream getErrorStream() {
    return errors;
  }
}
