package io.pricemill.monitor.console.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.kit.runtime.Instance;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.security.authentication.AuthenticationManager;
import org.springframework.security.authentication.BadCredentialsException;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
import org.springframework.security.config.annotation.web.configurers.AbstractHttpConfigurer;
import org.springframework.security.config.annotation.web.configurers.CsrfConfigurer;
import org.springframework.security.web.AuthenticationEntryPoint;
import org.springframework.security.web.SecurityFilterChain;
import org.springframework.security.web.csrf.CookieCsrfTokenRepository;
import org.springframework.security.web.csrf.CsrfFilter;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRequestAttributeHandler;
import org.springframework.security.web.header.writers.ReferrerPolicyHeaderWriter.ReferrerPolicy;

/** The console's checks of host, token and password. It keeps no sessions. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication
@EnableWebSecurity
class ConsoleSecurity {
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self';"
            + " img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    /** Health and metrics are open on every service, to whatever name a probe uses. */
    private static final Set<String> OPEN = Set.of("/actuator", "/actuator/health", "/actuator/prometheus");

    @Bean
    SecurityFilterChain consoleChecks(HttpSecurity http, Instance instance, Clock clock) {
        boolean onLoopback = requireNonNull(instance.endpoint()).getAddress().isLoopbackAddress();
        var guesses = new Guesses(clock);
        http.securityMatcher(ConsoleSecurity::isGuarded)
                .addFilterBefore(
                        new DoorFilter(new Doorkeeper(instance.console(), onLoopback), guesses), CsrfFilter.class)
                .sessionManagement(AbstractHttpConfigurer::disable)
                .requestCache(AbstractHttpConfigurer::disable)
                .logout(AbstractHttpConfigurer::disable)
                .csrf(ConsoleSecurity::requireToken)
                .exceptionHandling(failures -> failures.accessDeniedHandler((request, response, denied) -> new Refusal(
                                HttpStatus.FORBIDDEN,
                                "The X-XSRF-TOKEN header must repeat the XSRF-TOKEN cookie. In a browser, reload the page.")
                        .answer(request, response)))
                .headers(headers -> headers.contentSecurityPolicy(policy -> policy.policyDirectives(POLICY))
                        .referrerPolicy(referrer -> referrer.policy(ReferrerPolicy.NO_REFERRER)));
        String password = instance.console().password();
        if (password != null) {
            http.authenticationManager(operatorWith(password))
                    .httpBasic(basic -> basic.authenticationEntryPoint(askingToLogIn(guesses)))
                    .authorizeHttpRequests(requests -> requests.anyRequest().authenticated());
        }
        return http.build();
    }

    private static boolean isGuarded(HttpServletRequest request) {
        String path = request.getRequestURI();
        return request.getDispatcherType() == DispatcherType.REQUEST
                && !OPEN.contains(path)
                && !path.startsWith("/actuator/health/");
    }

    /** Any port of this host can set the cookie, so the token counts only in a header, which no form can send. */
    private static void requireToken(CsrfConfigurer<HttpSecurity> csrf) {
        var cookies = new CookieCsrfTokenRepository();
        cookies.setCookieCustomizer(cookie -> cookie.sameSite("Lax"));
        csrf.csrfTokenRepository(cookies).csrfTokenRequestHandler(new CsrfTokenRequestAttributeHandler() {
            @Override
            public @Nullable String resolveCsrfTokenValue(HttpServletRequest request, CsrfToken token) {
                return request.getHeader(token.getHeaderName());
            }
        });
    }

    private static AuthenticationManager operatorWith(String password) {
        return login -> {
            byte[] given = String.valueOf(login.getCredentials()).getBytes(UTF_8);
            if (!MessageDigest.isEqual(given, password.getBytes(UTF_8))
                    || !ConsoleAccess.USER.equals(login.getName())) {
                throw new BadCredentialsException("wrong user name or password");
            }
            return UsernamePasswordAuthenticationToken.authenticated(ConsoleAccess.USER, null, List.of());
        };
    }

    private static AuthenticationEntryPoint askingToLogIn(Guesses guesses) {
        return (request, response, failure) -> {
            if (failure instanceof BadCredentialsException) {
                guesses.noteWrong(request.getRemoteAddr());
            }
            response.setHeader(HttpHeaders.WWW_AUTHENTICATE, "Basic realm=\"Pricemill\", charset=\"UTF-8\"");
            new Refusal(HttpStatus.UNAUTHORIZED, "Log in as operator, with the password in PRICEMILL_CONSOLE_PASSWORD.")
                    .answer(request, response);
        };
    }
}
