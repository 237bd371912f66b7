package dev.caspian.server;

import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.scheduling.annotation.EnableScheduling;

/** Every service in one Spring context, where a call between two is a method call. */
@SpringBootApplication(
        proxyBeanMethods = false,
        scanBasePackages = {
            "dev.caspian.gateway",
            "dev.caspian.session",
            "dev.caspian.caslib",
            "dev.caspian.table",
            "dev.caspian.action"
        })
@EntityScan({"dev.caspian.session", "dev.caspian.caslib", "dev.caspian.table"})
@EnableJpaRepositories({"dev.caspian.session", "dev.caspian.caslib", "dev.caspian.table"})
@EnableScheduling
class Services {}
