package dev.caspian.session.user;

/**
 * An OpenID Connect provider whose access tokens are accepted.
 *
 * @param audience what a token must be meant for, so that one issued to another application is of no use here
 */
public record OutsideIssuer(String url, String audience, String userClaim, String groupsClaim) {}
