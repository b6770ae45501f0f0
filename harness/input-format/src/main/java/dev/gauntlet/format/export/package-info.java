/** Writes a format as a Python program that accepts exactly the same inputs. */
@API(status = API.Status.INTERNAL)
package dev.gauntlet.format.export;

import org.apiguardian.api.API;
