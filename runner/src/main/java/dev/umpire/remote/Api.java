package dev.umpire.remote;

import com.google.protobuf.MessageLite;
import dev.umpire.remote.wire.ActionResult;
import dev.umpire.remote.wire.BatchUpdateBlobsRequest;
import dev.umpire.remote.wire.BatchUpdateBlobsResponse;
import dev.umpire.remote.wire.Empty;
import dev.umpire.remote.wire.ExecuteRequest;
import dev.umpire.remote.wire.FindMissingBlobsRequest;
import dev.umpire.remote.wire.FindMissingBlobsResponse;
import dev.umpire.remote.wire.GetActionResultRequest;
import dev.umpire.remote.wire.GetCapabilitiesRequest;
import dev.umpire.remote.wire.Operation;
import dev.umpire.remote.wire.OperationName;
import dev.umpire.remote.wire.ReadRequest;
import dev.umpire.remote.wire.ReadResponse;
import dev.umpire.remote.wire.RpcStatus;
import dev.umpire.remote.wire.ServerCapabilities;
import dev.umpire.remote.wire.UpdateActionResultRequest;
import dev.umpire.remote.wire.WriteRequest;
import dev.umpire.remote.wire.WriteResponse;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import io.grpc.Status;
import io.grpc.StatusException;
import io.grpc.protobuf.lite.ProtoLiteUtils;

/** The methods of the Remote Execution API that Umpire calls. */
final class Api {
  private static final String V2 = "build.bazel.remote.execution.v2.";

  static final MethodDescriptor<GetCapabilitiesRequest, ServerCapabilities> CAPABILITIES =
      method(
          MethodType.UNARY,
          V2 + "Capabilities/GetCapabilities",
          GetCapabilitiesRequest.getDefaultInstance(),
          ServerCapabilities.getDefaultInstance());
  static final MethodDescriptor<FindMissingBlobsRequest, FindMissingBlobsResponse> FIND_MISSING =
      method(
          MethodType.UNARY,
          V2 + "ContentAddressableStorage/FindMissingBlobs",
          FindMissingBlobsRequest.getDefaultInstance(),
          FindMissingBlobsResponse.getDefaultInstance());
  static final MethodDescriptor<BatchUpdateBlobsRequest, BatchUpdateBlobsResponse> UPDATE_BLOBS =
      method(
          MethodType.UNARY,
          V2 + "ContentAddressableStorage/BatchUpdateBlobs",
          BatchUpdateBlobsRequest.getDefaultInstance(),
          BatchUpdateBlobsResponse.getDefaultInstance());
  static final MethodDescriptor<WriteRequest, WriteResponse> WRITE =
      method(
          MethodType.CLIENT_STREAMING,
          "google.bytestream.ByteStream/Write",
          WriteRequest.getDefaultInstance(),
          WriteResponse.getDefaultInstance());
  static final MethodDescriptor<ReadRequest, ReadResponse> READ =
      method(
          MethodType.SERVER_STREAMING,
          "google.bytestream.ByteStream/Read",
          ReadRequest.getDefaultInstance(),
          ReadResponse.getDefaultInstance());
  static final MethodDescriptor<ExecuteRequest, Operation> EXECUTE =
      method(
          MethodType.SERVER_STREAMING,
          V2 + "Execution/Execute",
          ExecuteRequest.getDefaultInstance(),
          Operation.getDefaultInstance());
  static final MethodDescriptor<OperationName, Operation> WAIT =
      method(
          MethodType.SERVER_STREAMING,
          V2 + "Execution/WaitExecution",
          OperationName.getDefaultInstance(),
          Operation.getDefaultInstance());
  static final MethodDescriptor<OperationName, Empty> CANCEL =
      method(
          MethodType.UNARY,
          "google.longrunning.Operations/CancelOperation",
          OperationName.getDefaultInstance(),
          Empty.getDefaultInstance());
  static final MethodDescriptor<GetActionResultRequest, ActionResult> GET_RESULT =
      method(
          MethodType.UNARY,
          V2 + "ActionCache/GetActionResult",
          GetActionResultRequest.getDefaultInstance(),
          ActionResult.getDefaultInstance());
  static final MethodDescriptor<UpdateActionResultRequest, ActionResult> UPDATE_RESULT =
      method(
          MethodType.UNARY,
          V2 + "ActionCache/UpdateActionResult",
          UpdateActionResultRequest.getDefaultInstance(),
          ActionResult.getDefaultInstance());

  private Api() {}

  /** Throws a status that came inside a message, unless it is OK. */
  static void check(RpcStatus status, String subject) throws StatusException {
    if (status.getCode() != 0) {
      throw Status.fromCodeValue(status.getCode())
          .withDescription(subject + status.getMessage())
          .asException(StatusDetails.trailers(status));
    }
  }

  private static <Q extends MessageLite, A extends MessageLite> MethodDescriptor<Q, A> method(
      MethodType type, String name, Q request, A answer) {
    return MethodDescriptor.newBuilder(
            ProtoLiteUtils.marshaller(request), ProtoLiteUtils.marshaller(answer))
        .setType(type)
        .setFullMethodName(name)
        .build();
  }
}
