package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.model.PlainText;
import io.pricemill.platforms.Reply.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipException;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.ClientProtocolException;
import org.apache.hc.client5.http.classic.ExecChain;
import org.apache.hc.client5.http.classic.HttpClient;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.protocol.HttpClientContext;
import org.apache.hc.core5.http.ClassicHttpRequest;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.EndpointDetails;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpHeaders;
import org.apache.hc.core5.http.MessageConstraintException;
import org.jspecify.annotations.Nullable;

/** One GET on the wire. One thread runs it; another may watch and abort it. */
final class Download {
    private static final int MAX_ERROR_BODY_BYTES = 1 << 20;
    private static final int MAX_DETAIL_LENGTH = 120;
    private static final Set<String> SINGLE_VALUED =
            Set.of("content-type", "date", "etag", "last-modified", "location", "retry-after");

    private final HttpGet request;
    private final int maxMebibytes;
    private final BooleanSupplier permitted;
    private final HttpClientContext context = HttpClientContext.create();
    private final Body body;
    private volatile int bytesReceived;
    private @Nullable Answer head;
    private boolean foundStaleConnection;

    private static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1L;
    }

    Download(Address address, Map<String, String> conditions, int maxMebibytes, BooleanSupplier permitted, Body body) {
        this.body = body;
        this.permitted = permitted;
        this.maxMebibytes = maxMebibytes;
        request = new HttpGet(address.url());
        request.setHeader(HttpHeaders.ACCEPT, "*/*");
        request.setHeader(HttpHeaders.ACCEPT_ENCODING, "gzip");
        conditions.forEach(request::setHeader);
    }

    /** The client's last step before it writes a request, since connecting can take longer than a turn is sure. */
    static ClassicHttpResponse sendIfPermitted(ClassicHttpRequest request, ExecChain.Scope scope, ExecChain chain)
            throws IOException, HttpException {
        var download = (Download) scope.clientContext.getAttribute(Download.class.getName());
        if (!download.isPermitted()) {
            scope.execRuntime.discardEndpoint();
            throw new IOException("The turn is over");
        }
        ClassicHttpResponse response = chain.proceed(request, scope);
        if (layersOfEncoding(response) > 1) {
            // Layers multiply: a few bytes could keep the decoders busy for days without any output.
            scope.execRuntime.discardEndpoint();
            throw new MessageConstraintException("more than the limit of one Content-Encoding");
        }
        return response;
    }

    private static long layersOfEncoding(ClassicHttpResponse response) {
        return Arrays.stream(response.getHeaders(HttpHeaders.CONTENT_ENCODING))
                .flatMap(header -> Arrays.stream(header.getValue().split(",", -1)))
                .filter(name -> !name.isBlank() && !name.strip().equalsIgnoreCase("identity"))
                .count();
    }

    boolean isPermitted() {
        return permitted.getAsBoolean();
    }

    /** An answer comes without its bytes, which are in the body that this was given. */
    Outcome run(HttpClient client) {
        context.setAttribute(Download.class.getName(), this);
        try {
            return client.execute(request, context, this::read);
        } catch (IOException e) {
            // An error's status stands, whatever became of its body.
            return head != null && !head.successful() ? head : explain(e);
        } catch (RuntimeException e) {
            // The client rejects some odd addresses and headers this way; that costs only this address.
            return NoAnswer.unavailable("could not be fetched" + detail(e));
        }
    }

    int bytesReceived() {
        return bytesReceived;
    }

    /** Whether it failed on a kept-alive connection that the server had given up. */
    boolean foundStaleConnection() {
        return foundStaleConnection;
    }

    void abort() {
        request.cancel();
    }

    private Answer read(ClassicHttpResponse response) throws IOException {
        Answer bare = new Answer(response.getCode(), headersOf(response), new byte[0]);
        head = bare;
        int limit = bare.successful() ? maxMebibytes << 20 : MAX_ERROR_BODY_BYTES;
        readBody(response.getEntity(), limit);
        return bare;
    }

    private void readBody(@Nullable HttpEntity entity, int limit) throws IOException {
        InputStream content = entity == null ? InputStream.nullInputStream() : entity.getContent();
        byte[] buffer = new byte[16 * 1024];
        for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
            if (body.size() + count > limit) {
                abort(); // Closing would read the rest.
                throw new TooLarge();
            }
            body.append(buffer, count);
            bytesReceived = body.size();
        }
    }

    private static Map<String, String> headersOf(ClassicHttpResponse response) {
        Map<String, String> headers = new HashMap<>();
        for (Header header : response.getHeaders()) {
            String name = header.getName().toLowerCase(Locale.ROOT);
            headers.merge(
                    name,
                    header.getValue(),
                    (first, next) -> SINGLE_VALUED.contains(name) ? first : first + ", " + next);
        }
        return Map.copyOf(headers);
    }

    private NoAnswer explain(IOException e) {
        EndpointDetails connection = context.getEndpointDetails();
        if (connection == null) {
            return explainNoConnection(e);
        }
        if (e instanceof SocketTimeoutException) {
            return NoAnswer.unavailable("stalled until the timeout");
        }
        if (e instanceof TooLarge) {
            return NoAnswer.largerThan(maxMebibytes);
        }
        if (e instanceof ClientProtocolException
                || e instanceof MessageConstraintException
                || e instanceof ZipException) {
            return NoAnswer.unavailable("gave a malformed answer" + detail(e));
        }
        foundStaleConnection = head == null && connection.getResponseCount() > 0;
        return new NoAnswer(Failure.UNAVAILABLE, "lost its connection before the answer was complete", true);
    }

    private static NoAnswer explainNoConnection(IOException e) {
        if (e instanceof AddressRule.Violation) {
            return NoAnswer.forbidden("is neither at a public address nor on the shop's own host");
        }
        if (e instanceof UnknownHostException) {
            return NoAnswer.unavailable("could not be reached: unknown host");
        }
        if (e instanceof SSLException) {
            return NoAnswer.unavailable("could not be reached: no secure connection" + detail(e));
        }
        return NoAnswer.unavailable("could not be reached" + detail(e));
    }

    private static String detail(Exception e) {
        String message = e.getMessage();
        return message == null ? "" : " (" + PlainText.oneLine(message, MAX_DETAIL_LENGTH) + ")";
    }
}
