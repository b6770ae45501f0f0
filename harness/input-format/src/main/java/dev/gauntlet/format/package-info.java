/** The input language. Other modules use only this package; each subpackage is one stage. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format;

import org.apiguardian.api.API;
